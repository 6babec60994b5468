import { getI18n } from 'react-i18next';
import { renderToString } from 'react-dom/server';
import { ServerStyleSheet } from 'styled-components';
import { expect, it } from 'vitest';
import { CvssBadge } from '../patterns';
import { FarwatchProvider } from './FarwatchProvider';

it("renders on a server, and leaves the host's styles and strings alone", () => {
  const sheet = new ServerStyleSheet();
  const html = renderToString(
    sheet.collectStyles(
      <FarwatchProvider>
        <CvssBadge score={9.8} />
      </FarwatchProvider>,
    ),
  );
  expect(html).toContain('Critical');

  const css = sheet.getStyleTags().replace(/<\/?style[^>]*>|\/\*.*?\*\/|data-styled\.g.*?}/gs, '');
  const selectors = css.match(/[^{}]+(?={)/g)!.map((selector) => selector.trim());
  expect(selectors.filter((selector) => !/^(@media|\.|:where\(\.)/.test(selector))).toEqual([]);
  expect(getI18n()).toBeUndefined();
});

it('names the cause when a widget has no provider', () => {
  expect(() => renderToString(<CvssBadge score={1} />)).toThrow('<FarwatchProvider>');
});
