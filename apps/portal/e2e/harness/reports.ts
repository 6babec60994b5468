import { readFile } from 'node:fs/promises';
import { expect, type Page } from '@playwright/test';

interface Found {
  data: Record<string, { content: { id: string; title: string }[] }>;
}

/** Among the reports and My Reports of whoever is signed in. */
export async function reportIdOf(page: Page, title: string): Promise<string> {
  const query = `query ($term: String!) {
    reports(searchTerm: $term) { content { id title } }
    organisationReports(searchTerm: $term) { content { id title } }
  }`;
  const data = { query, variables: { term: `title:"${title}"` } };
  const reply = (await (await page.request.post('/api/graphql', { data })).json()) as Found;
  const found = Object.values(reply.data)
    .flatMap(({ content }) => content)
    .find((report) => report.title === title);
  if (!found) throw new Error(`This user has no report "${title}".`);
  return found.id;
}

export async function openReport(page: Page, title: string): Promise<string> {
  const id = await reportIdOf(page, title);
  await page.goto(`/document/${id}`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
  return id;
}

export async function downloadedText(
  page: Page,
  link: string,
): Promise<{ name: string; text: string }> {
  const started = page.waitForEvent('download');
  await page.getByRole('link', { name: link }).click();
  const download = await started;
  return {
    name: download.suggestedFilename(),
    text: await readFile(await download.path(), 'utf8'),
  };
}
