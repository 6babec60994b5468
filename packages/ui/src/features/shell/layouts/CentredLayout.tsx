import { X } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { coreStrings, shellStrings, useStrings } from '../../../i18n';
import { Card, IconButton, Text } from '../../../primitives';
import { Logo } from '../Logo/Logo';

export interface CentredLayoutProps {
  vendorName?: string;
  logoUrl?: string | null;
  /** Adds the close button. */
  onClose?: () => void;
  /** A second card, beside the first where there is room. */
  aside?: ReactNode;
  children: ReactNode;
}

const Page = styled.main`
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  gap: var(--fw-space-24);
  min-block-size: 100dvh;
  padding-block: var(--fw-space-32);
  padding-inline: var(--fw-space-16);
  background: var(--fw-canvas);

  > p {
    text-align: center;
  }
`;
const Sheet = styled(Card)`
  position: relative;
  display: flex;
  max-inline-size: 100%;
  padding: 0;

  > div {
    inline-size: 430px;
    max-inline-size: 100%;
    padding: var(--fw-space-32);
  }

  > div + div {
    border-inline-start: 1px solid var(--fw-divider);
  }

  > button {
    position: absolute;
    inset-block-start: var(--fw-space-8);
    inset-inline-end: var(--fw-space-8);
  }

  @media (max-width: 910px) {
    flex-direction: column;

    > div {
      padding: var(--fw-space-24);
    }

    > div + div {
      border-inline-start: 0;
      border-block-start: 1px solid var(--fw-divider);
    }
  }
`;

/** A card in the middle of the window, with the privacy notice and no header or menu. */
export function CentredLayout(props: CentredLayoutProps): ReactElement {
  const t = useStrings(shellStrings);
  const core = useStrings(coreStrings);
  return (
    <Page>
      <Logo name={props.vendorName} imageUrl={props.logoUrl} />
      <Sheet>
        <div>{props.children}</div>
        {props.aside && <div>{props.aside}</div>}
        {props.onClose && (
          <IconButton label={core('close')} onPress={props.onClose}>
            <X />
          </IconButton>
        )}
      </Sheet>
      <Text as="p" size="meta" tone="muted">
        {t('privacy')}
      </Text>
    </Page>
  );
}
