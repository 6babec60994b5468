import { routes } from '@farwatch/portal/routes';
import { useEffect, useState, type ReactElement } from 'react';
import { createMemoryRouter, RouterProvider } from 'react-router-dom';

/** The portal's own routes, with an address that lives in memory. */
export function Portal({ address }: { address: string }): ReactElement {
  const [router] = useState(() => createMemoryRouter(routes, { initialEntries: [address] }));
  useEffect(() => () => router.dispose(), [router]);
  return <RouterProvider router={router} useTransitions={false} />;
}
