import { SEVERITY_BANDS } from '@farwatch/domain';
import type { ReactElement } from 'react';
import * as Aria from 'react-aria-components';
import { styled } from 'styled-components';

interface ScoreSliderProps {
  label: string;
  thumbs: readonly { label: string; score: number }[];
  onChange: (scores: number[]) => void;
  onChangeEnd: (scores: number[]) => void;
}

const Track = styled(Aria.SliderTrack)`
  display: flex;
  align-items: center;
  block-size: 24px;
  margin-inline: var(--fw-space-8);
`;
const Band = styled.span`
  block-size: 8px;

  ${SEVERITY_BANDS.map(({ severity, from }, index) => {
    const width = (SEVERITY_BANDS[index + 1]?.from ?? 10) - from;
    const fill = `var(--fw-${severity.toLowerCase()}-fill)`;
    return `&[data-band='${severity}'] { inline-size: ${10 * width}%; background: ${fill}; }`;
  })}
`;
const Thumb = styled(Aria.SliderThumb)`
  inset-block-start: 50%;
  box-sizing: border-box;
  inline-size: 16px;
  block-size: 16px;
  border: 2px solid var(--fw-accent);
  border-radius: 50%;
  background: var(--fw-surface);
  cursor: grab;

  &[data-focus-visible] {
    outline: 2px solid var(--fw-accent);
    outline-offset: 2px;
  }
`;

export function ScoreSlider({ label, thumbs, ...handlers }: ScoreSliderProps): ReactElement {
  return (
    <Aria.Slider
      {...handlers}
      aria-label={label}
      maxValue={10}
      step={0.1}
      value={thumbs.map(({ score }) => score)}
    >
      <Track>
        {SEVERITY_BANDS.map(({ severity }) => (
          <Band key={severity} data-band={severity} />
        ))}
        {thumbs.map((thumb, index) => (
          <Thumb key={index} index={index} aria-label={thumb.label} />
        ))}
      </Track>
    </Aria.Slider>
  );
}
