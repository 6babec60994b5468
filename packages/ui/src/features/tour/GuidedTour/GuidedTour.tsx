import { createContext, useContext, useMemo, useState, type ReactElement } from 'react';
import { useLocale } from 'react-aria-components';
import { Joyride, type Options, type Step } from 'react-joyride';
import { styled } from 'styled-components';
import { narrow, useMediaQuery } from '../../../theme';
import { ANCHORS, firstShown } from './anchors';
import { StepCard, type StepCardProps } from './StepCard';

export type GuidedTourProps = StepCardProps;

const Layer = styled.div`
  position: fixed;
  inset: 0;
  z-index: 90;
  pointer-events: none;

  /* A press goes through the scrim, so that the main menu still works. Joyride styles it inline. */
  .react-joyride__spotlight path {
    pointer-events: none !important;
  }

  @media (prefers-reduced-motion: reduce) {
    * {
      transition: none !important;
    }
  }

  @media print {
    display: none;
  }
`;

const OPTIONS: Partial<Options> = {
  arrowBase: 18,
  arrowSize: 9,
  arrowColor: 'var(--fw-accent)',
  overlayColor: 'var(--fw-scrim)',
  offset: 4,
  spotlightPadding: 2,
  skipBeacon: true,
  skipScroll: true,
  // The card does both itself.
  disableFocusTrap: true,
  dismissKeyAction: false,
};
const STYLES = { floater: { filter: 'none' } };

// Joyride passes its own props to a card, so ours go round it.
const CardProps = createContext<StepCardProps | null>(null);

function CurrentCard(): ReactElement | null {
  const props = useContext(CardProps);
  return props && <StepCard key={props.stepIndex} {...props} />;
}

/** Shows one step over the page. The host opens the step's page first. */
export function GuidedTour(props: GuidedTourProps): ReactElement {
  const [layer, setLayer] = useState<HTMLElement | null>(null);
  const { direction } = useLocale();
  const isNarrow = useMediaQuery(narrow);

  const steps = useMemo(() => {
    const beside = isNarrow ? 'bottom' : direction === 'rtl' ? 'left-start' : 'right-start';
    const placements = { below: 'bottom', centre: 'center', beside } as const;
    // The whole window, where Joyride would keep the card inside the target's scrolling parent.
    const shiftOptions = { boundary: layer ?? undefined, crossAxis: true };
    return props.steps.map((id): Step => {
      const { targets, side, showsPage } = ANCHORS[id];
      // A page that failed to load lacks its targets, and the tour must still go on.
      const target = (): HTMLElement | null => firstShown(targets) ?? layer;
      return {
        content: id,
        target,
        spotlightTarget: showsPage ? () => firstShown(['main']) ?? target() : undefined,
        placement: placements[side],
        floatingOptions: { shiftOptions },
      };
    });
  }, [props.steps, layer, direction, isNarrow]);

  return (
    <Layer ref={setLayer}>
      <CardProps value={props}>
        {layer && (
          <Joyride
            run
            continuous
            steps={steps}
            stepIndex={props.stepIndex}
            portalElement={layer}
            tooltipComponent={CurrentCard}
            loaderComponent={null}
            options={OPTIONS}
            styles={STYLES}
          />
        )}
      </CardProps>
    </Layer>
  );
}
