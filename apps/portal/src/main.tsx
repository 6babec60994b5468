import '@farwatch/ui/fonts.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { createBrowserRouter, RouterProvider } from 'react-router-dom';
import { routes } from './routes/routes';
import { unregisterServiceWorkers } from './shell/unregisterServiceWorkers';

const container = document.getElementById('root');
if (!container) throw new Error('The page has no #root element.');

createRoot(container).render(
  <StrictMode>
    {/* During a transition the old page takes clicks under the new address. */}
    <RouterProvider router={createBrowserRouter(routes)} useTransitions={false} />
  </StrictMode>,
);

unregisterServiceWorkers().catch(console.warn);
