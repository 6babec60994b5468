import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, userEvent } from '@storybook/test';
import { AppliedFilters } from '../../lists/AppliedFilters/AppliedFilters';
import { useStoryList } from '../../lists/useStoryList';
import { CvssSelector } from './CvssSelector';

const meta = {
  title: 'CVEs/CvssSelector',
  render: function Listed() {
    const list = useStoryList('cves');
    return (
      <>
        <CvssSelector list={list} />
        <AppliedFilters list={list} />
      </>
    );
  },
} satisfies Meta;
export default meta;
type Story = StoryObj<typeof meta>;

const type = (name: string, text: string): Promise<void> =>
  userEvent.type(screen.getByRole('textbox', { name }), text);

export const BandReplacesRange: Story = {
  async play() {
    await type('Start CVSS Score', '7{Enter}');
    await expect(screen.getByText('CVSS Score: 7.0 to 10.0')).toBeVisible();
    await userEvent.click(screen.getByRole('radio', { name: 'Score ± 0.2' }));
    await type('Chosen CVSS Score', '9.9{Enter}');
    await expect(screen.getByText(/^CVSS Score: /)).toHaveTextContent('9.7 to 10.0');
  },
};

export const Reversed: Story = {
  async play() {
    await type('Start CVSS Score', '8');
    await type('End CVSS Score', '2{Enter}');
    await expect(screen.getByRole('alert')).toHaveTextContent(
      'Start CVSS Score cannot be set higher',
    );
  },
};

export const WithASign: Story = {
  async play() {
    await type('Start CVSS Score', '-1{Enter}');
    await expect(screen.getByRole('alert')).toHaveTextContent(
      "Please remove '-', '+' or 'e' characters.",
    );
  },
};
