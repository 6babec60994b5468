import type { Page } from '@playwright/test';
import jsQR from 'jsqr';
import { URI, type TOTP } from 'otpauth';
import { testOnOwnServer } from './index';

/** Real users end the sample accounts, so each such test has an empty installation to itself. */
export const testOnEmptyServer = testOnOwnServer({ hasSample: false });

export function linkIn(text: string, path: string): string {
  const [link] = RegExp(`http\\S+/${path}\\S+`).exec(text) ?? [];
  if (!link) throw new Error(`No link to /${path} in: ${text}`);
  return link;
}

export async function signIn(page: Page, email: string, password: string): Promise<void> {
  await page.getByLabel('Email').fill(email);
  await page.getByLabel('Password').fill(password);
  await page.getByRole('button', { name: 'Sign in', exact: true }).click();
}

/** Reads the pixels on screen, as a phone would. */
export async function scan(page: Page): Promise<TOTP> {
  const png = await page.getByRole('img', { name: /^QR code/ }).screenshot();
  const { pixels, width, height } = await page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d');
      if (!canvas) throw new Error('There is no canvas.');
      canvas.drawImage(image, 0, 0);
      const { data, width, height } = canvas.getImageData(0, 0, image.width, image.height);
      return { pixels: data.join(), width, height };
    },
    [...png],
  );
  const code = jsQR(Uint8ClampedArray.from(pixels.split(','), Number), width, height);
  if (!code) throw new Error('The QR code cannot be read.');
  return URI.parse(code.data) as TOTP;
}
