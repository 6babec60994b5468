import { renderToString } from 'react-dom/server';
import { ServerStyleSheet } from 'styled-components';
import { App } from './App';

export function render(): { app: string; styles: string } {
  const sheet = new ServerStyleSheet();
  return { app: renderToString(sheet.collectStyles(<App />)), styles: sheet.getStyleTags() };
}
