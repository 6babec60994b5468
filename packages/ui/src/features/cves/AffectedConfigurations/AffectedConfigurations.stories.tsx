import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ConfigurationNode } from '@farwatch/domain';
import { expect, screen, userEvent } from '@storybook/test';
import { LONG_WORD, longText } from '../../../storyStates';
import { affected, configurations } from '../storyCve';
import { AffectedConfigurations } from './AffectedConfigurations';

const meta = {
  title: 'CVEs/AffectedConfigurations',
  component: AffectedConfigurations,
  args: { configurations },
} satisfies Meta<typeof AffectedConfigurations>;
export default meta;
type Story = StoryObj<typeof meta>;

const many = Array.from({ length: 274 }, (_, index): ConfigurationNode => ({
  operator: 'OR',
  matches: [
    { uri: `cpe:2.3:o:${index === 200 ? 'initech' : 'acme'}:chip_${index}:-`, vulnerable: true },
  ],
}));
const cards = (): HTMLElement[] => screen.getAllByRole('button', { name: /^Configuration \d/ });

export const Nested: Story = {
  async play() {
    for (const text of [
      'From 4.0, before 4.2',
      /Update: beta1 · Edition: pro · Language: fr/,
      'Running on or with',
      /None of these/,
    ])
      await expect(screen.getByText(text)).toBeVisible();
  },
};

export const FiveOfMany: Story = {
  args: { configurations: many },
  async play() {
    await expect(cards()).toHaveLength(5);
    await expect(
      screen.getByRole('button', { name: 'Show all configurations (+269)' }),
    ).toBeVisible();
    await userEvent.click(screen.getByRole('button', { name: /Vendor/ }));
    await userEvent.click(await screen.findByRole('option', { name: 'Initech' }));
    await expect(await screen.findByText('1 of 274 matches')).toBeVisible();
  },
};

export const Annotated: Story = {
  args: { configurations: many, annotate: (_, index) => index === 99 && 'Yours is in this range.' },
  async play() {
    await expect(cards()[0]).toHaveTextContent('Configuration 100');
    await expect(screen.getByText('Yours is in this range.')).toBeVisible();
  },
};

export const AsTheCnaStates: Story = {
  args: { configurations: [], affected },
  async play() {
    await expect(screen.getByText('Before 4.2')).toBeVisible();
    await expect(screen.getByText('Not affected from 3.9.7')).toBeVisible();
  },
};

export const None: Story = { args: { configurations: [] } };

export const LongText: Story = longText({
  configurations: [],
  affected: affected.map((one) => ({ ...one, product: LONG_WORD })),
});
