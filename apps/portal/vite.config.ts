import react from '@vitejs/plugin-react';
import { defaultClientConditions, defineConfig } from 'vite';

export default defineConfig({
  plugins: [react()],
  resolve: { conditions: ['@farwatch/source', ...defaultClientConditions] },
  server: {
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
    rolldownOptions: {
      output: {
        // Libraries change less often than the portal, so browsers keep them across upgrades.
        codeSplitting: {
          groups: [
            { name: 'react', test: /node_modules[\\/](react|react-dom|react-router)[\\/]/ },
            { name: 'libraries', test: /node_modules/, tags: ['$initial'] },
          ],
        },
      },
    },
  },
});
