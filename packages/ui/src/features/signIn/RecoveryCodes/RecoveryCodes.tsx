import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { signInStrings, useStrings } from '../../../i18n';
import { ButtonLink, CopyButton } from '../../../primitives';
import { AccountForm, type Titled } from '../AccountForm/AccountForm';

interface RecoveryCodesProps extends Titled {
  codes: readonly string[];
  onDone: () => void;
}

const Codes = styled.ul`
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(19ch, 1fr));
  justify-items: center;
  gap: var(--fw-space-8) var(--fw-space-12);
  margin: 0;
  padding: var(--fw-space-12);
  border: 1px solid var(--fw-divider);
  border-radius: var(--fw-radius);
  background: var(--fw-canvas);
  font: var(--fw-font-mono);
  list-style: none;
  white-space: nowrap;
`;
const Keeping = styled.div`
  display: flex;
  gap: var(--fw-space-8);
`;

export function RecoveryCodes({ codes, level, onDone }: RecoveryCodesProps): ReactElement {
  const t = useStrings(signInStrings);
  const text = `${codes.join('\n')}\n`;
  return (
    <AccountForm
      level={level}
      title={t('recovery.title')}
      lead={t('recovery.keep')}
      submitLabel={t('recovery.done')}
      onSubmit={onDone}
    >
      <Codes dir="ltr" aria-label={t('recovery.list')}>
        {codes.map((code) => (
          <li key={code}>{code}</li>
        ))}
      </Codes>
      <Keeping>
        <CopyButton text={text} label={t('recovery.copy')} isLabelShown />
        <ButtonLink
          href={`data:text/plain,${encodeURIComponent(text)}`}
          download="farwatch-recovery-codes.txt"
        >
          <Download />
          {t('recovery.download')}
        </ButtonLink>
      </Keeping>
    </AccountForm>
  );
}
