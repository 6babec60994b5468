import { renderToString } from 'react-dom/server';
import { expect, it } from 'vitest';
import german from '../../locales/de-DE.json';
import { FarwatchProvider } from '../theme';
import { coreStrings, loadLocale, useStrings } from '.';

function Words() {
  const t = useStrings(coreStrings);
  return <p>{`${t('retry')}|${t('close')}`}</p>;
}

const wordsIn = (props) =>
  /<p>(.*)<\/p>/.exec(
    renderToString(
      <FarwatchProvider {...props}>
        <Words />
      </FarwatchProvider>,
    ),
  )![1];

it("lays a host's strings over the locale's, for that provider alone", async () => {
  await loadLocale('de');
  const { retry, close } = german.core;
  expect(wordsIn({ locale: 'de-AT', strings: { core: { retry: 'Nochmal' } } })).toBe(
    `Nochmal|${close}`,
  );
  expect(wordsIn({ locale: 'de-DE' })).toBe(`${retry}|${close}`);
  expect(retry).not.toMatch(/Nochmal|Retry/);
});

it('shows English for a language that it lacks, without waiting', () => {
  expect(wordsIn({ locale: 'cy-GB' })).toBe('Retry|Close');
});
