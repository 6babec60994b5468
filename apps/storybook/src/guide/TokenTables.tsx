import { FarwatchProvider } from '@farwatch/ui';
import type { CSSProperties, ReactElement } from 'react';

type Tokens = Readonly<Record<string, string>>;

const BOX = { inlineSize: 56, blockSize: 24, outline: '1px solid var(--fw-divider)' };

function sampleStyle(name: string): CSSProperties {
  const value = `var(--fw-${name})`;
  if (name.startsWith('font-')) return { font: value };
  if (name.startsWith('family-')) return { fontFamily: value };
  if (name === 'shadow') return { ...BOX, boxShadow: value };
  if (name === 'radius') return { ...BOX, borderRadius: value };
  if (/^(space|size)-/.test(name))
    return { inlineSize: value, maxInlineSize: 264, blockSize: 8, background: 'var(--fw-accent)' };
  return { ...BOX, background: value };
}

interface SampleProps {
  name: string;
  value?: string;
  theme: 'light' | 'dark';
}

function Sample({ name, value, theme }: SampleProps): ReactElement {
  return (
    <td style={{ padding: 0 }}>
      <FarwatchProvider theme={theme}>
        <div
          className="sb-unstyled"
          style={{
            display: 'flex',
            alignItems: 'center',
            gap: 12,
            padding: 8,
            background: 'var(--fw-surface)',
          }}
        >
          <div style={{ flex: 'none', ...sampleStyle(name) }}>
            {/^(font|family)-/.test(name) && 'Tallow Godwit'}
          </div>
          <span style={{ font: 'var(--fw-font-mono)' }}>{value}</span>
        </div>
      </FarwatchProvider>
    </td>
  );
}

function TokenTable({
  columns,
}: {
  columns: [string, SampleProps['theme'], Tokens][];
}): ReactElement {
  return (
    <table style={{ inlineSize: '100%' }}>
      <thead>
        <tr>
          <th>Variable</th>
          {columns.map(([heading]) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {Object.keys(columns[0]?.[2] ?? {}).map((name) => (
          <tr key={name}>
            <td>
              <code style={{ whiteSpace: 'nowrap' }}>--fw-{name}</code>
            </td>
            {columns.map(([heading, theme, tokens]) => (
              <Sample key={heading} name={name} value={tokens[name]} theme={theme} />
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function ThemedTokens({ light, dark }: Record<'light' | 'dark', Tokens>): ReactElement {
  return (
    <TokenTable
      columns={[
        ['Light', 'light', light],
        ['Dark', 'dark', dark],
      ]}
    />
  );
}

export function SharedTokens({ shared }: { shared: Tokens }): ReactElement {
  return <TokenTable columns={[['Value', 'light', shared]]} />;
}
