import ariaLocales from '@react-aria/optimize-locales-plugin';
import react from '@vitejs/plugin-react';
import { defaultClientConditions, defineConfig } from 'vite';
import { compression } from 'vite-plugin-compression2';
import { LOCALES } from '../../packages/domain/src/locales/locales.ts';

export default defineConfig({
  plugins: [
    react(),
    { ...ariaLocales.vite({ locales: [...LOCALES] }), enforce: 'pre' },
    compression({ include: /\.(js|css|svg)$/, threshold: 1024 }),
  ],
  oxc: { plugins: { styledComponents: { displayName: false, ssr: false, minify: true } } },
  resolve: { conditions: ['@farwatch/source', ...defaultClientConditions] },
  server: {
    host: '127.0.0.1',
    port: 3000,
    strictPort: true,
    // The Host header is kept, since the API compares it with the request's origin.
    proxy: {
      '^/(api|taxii2)': { target: process.env.FARWATCH_API_ORIGIN ?? 'http://127.0.0.1:5000' },
    },
  },
  build: {
    // The content security policy allows no `data:` fonts.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    // `e2e/weight.spec.ts` holds the real budget.
    chunkSizeWarningLimit: 1024,
    rolldownOptions: {
      output: {
        // All that the first page needs is one file, which compresses best.
        codeSplitting: { groups: [{ name: 'portal', tags: ['$initial'] }] },
      },
    },
  },
});
