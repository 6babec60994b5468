import { tourStepsFor } from '@farwatch/domain';
import { GuidedTour } from '@farwatch/ui';
import { useEffect, useEffectEvent, useMemo, useRef, type ReactElement } from 'react';
import { useLocation } from 'react-router-dom';
import { useSession } from '../session/useSession';
import type { Tour } from './useTour';

/** Opens each step's page, and shows the step once it is there. */
export function OpenTour({ tour }: { tour: Tour }): ReactElement | null {
  const { role, ability } = useSession();
  const { pathname } = useLocation();
  const steps = useMemo(() => tourStepsFor(role, ability), [role, ability]);
  const ids = useMemo(() => steps.map(({ id }) => id), [steps]);
  const stepIndex = Math.min(tour.state.stepIndex, steps.length - 1);
  const { path, search = '' } = steps[stepIndex] ?? {};
  const isThere = !path || path === pathname;

  const openPage = useEffectEvent(() => {
    if (!isThere) tour.visit(path + search);
  });
  // On every change of state, so that starting again retries a move that unsaved changes held up.
  useEffect(() => openPage(), [tour.state]);

  const lastPathname = useRef(pathname);
  const closeIfLeft = useEffectEvent(() => {
    if (pathname !== lastPathname.current && pathname !== path) tour.close();
    lastPathname.current = pathname;
  });
  useEffect(() => closeIfLeft(), [pathname]);

  if (!isThere) return null;
  return (
    <GuidedTour
      steps={ids}
      stepIndex={stepIndex}
      onBack={() => tour.send({ type: 'setStepIndex', stepIndex: stepIndex - 1 })}
      onNext={() => tour.send({ type: 'incrementStep' })}
      onClose={tour.close}
      onFinish={() => tour.send({ type: 'finish' })}
    />
  );
}
