import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { Notice } from '../../../patterns';
import { Button, Heading, Text } from '../../../primitives';
import type { Submission } from './useSubmission';

export interface Titled {
  /** 1 for a form that is the whole page, and 3 inside a panel. @default 1 */
  level?: 1 | 3;
}

interface AccountFormProps extends Titled {
  title?: string;
  lead?: string;
  submission?: Pick<Submission, 'isPending' | 'problem'>;
  submitLabel: string;
  isDestructive?: boolean;
  onSubmit: () => void;
  /** Buttons and links that follow the main one. */
  others?: ReactNode;
  children?: ReactNode;
}

const Form = styled.form`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--fw-space-16);
  max-inline-size: 440px;

  > hgroup {
    display: grid;
    gap: var(--fw-space-4);
    overflow-wrap: anywhere;
  }

  :is(h1, h3):focus {
    outline: none;
  }

  &[data-level='1'] :is(input, button[type='submit']) {
    min-block-size: 36px;
  }
`;
const Actions = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: var(--fw-space-12) var(--fw-space-8);

  [data-level='1'] > & {
    flex-direction: column;
    margin-block-start: var(--fw-space-8);

    > button[type='submit'] {
      align-self: stretch;
    }
  }
`;

/** The frame of every form of signing in and of the profile. Focus goes to a field at fault. */
export function AccountForm(props: AccountFormProps): ReactElement {
  const { level = 1, title, lead, submission: { problem, isPending } = {} } = props;
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    if (!problem?.field) return;
    const input = form.current?.querySelector<HTMLInputElement>('input[aria-invalid]');
    input?.focus();
    // A code is typed afresh, never mended.
    if (problem.field === 'code') input?.select();
  }, [problem]);
  // One step replaces another, and with it the button that had the focus.
  useEffect(() => {
    if (document.activeElement === document.body)
      form.current?.querySelector<HTMLElement>('h1, h3')?.focus();
  }, []);

  return (
    <Form
      ref={form}
      noValidate
      data-level={level}
      onSubmit={(event) => {
        event.preventDefault();
        if (!isPending) props.onSubmit();
      }}
    >
      {(title ?? lead) && (
        <hgroup>
          {title && (
            <Heading level={level} tabIndex={-1}>
              {title}
            </Heading>
          )}
          {lead && (
            <Text as="p" tone="muted">
              {lead}
            </Text>
          )}
        </hgroup>
      )}
      {problem && !problem.field && <Notice tone="error">{problem.message}</Notice>}
      {props.children}
      <Actions>
        <Button
          type="submit"
          variant={props.isDestructive ? 'danger' : 'primary'}
          isPending={isPending}
        >
          {props.submitLabel}
        </Button>
        {props.others}
      </Actions>
    </Form>
  );
}
