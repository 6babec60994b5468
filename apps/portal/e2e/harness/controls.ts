import type { Locator, Page } from '@playwright/test';

type Within = Page | Locator;

export const button = (within: Within, name: string): Locator =>
  within.getByRole('button', { name, exact: true });

export const link = (within: Within, name: string): Locator =>
  within.getByRole('link', { name, exact: true });

export const field = (within: Within, name: string): Locator =>
  within.getByRole('textbox', { name, exact: true });

export const press = (within: Within, name: string): Promise<void> => button(within, name).click();

export const follow = (within: Within, name: string): Promise<void> => link(within, name).click();
