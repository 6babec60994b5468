import { useEffect, useEffectEvent, useRef, useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { TextField } from '../../../primitives';

export interface TableSearchProps {
  label: string;
  term: string;
  /** Called when the typing pauses. */
  onSearch: (term: string) => void;
}

const PAUSE_MS = 200;

const Field = styled(TextField)`
  flex: 1 1 14rem;
  max-inline-size: 26rem;

  input {
    text-overflow: ellipsis;
  }
`;

export function TableSearch({ label, term, onSearch }: TableSearchProps): ReactElement {
  const [typed, setTyped] = useState(term);
  const sent = useRef(term);
  // A term that was not typed here, as after Back, replaces the text.
  useEffect(() => {
    if (term !== sent.current) setTyped((sent.current = term));
  }, [term]);
  const send = useEffectEvent(() => {
    if (typed.trim() !== sent.current) onSearch((sent.current = typed.trim()));
  });
  useEffect(() => {
    const timer = setTimeout(() => send(), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  return (
    <Field
      type="search"
      label={label}
      isLabelHidden
      placeholder={label}
      maxLength={300}
      value={typed}
      onChange={setTyped}
    />
  );
}
