import { requestForm } from '@farwatch/domain';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '@storybook/test';
import { longText, manyItems } from '../../../storyStates';
import { draftOf, useStoryDraft } from '../storyRequests';
import { ServiceRequestForm } from './ServiceRequestForm';

const FILLED = {
  subject: 'Still hostile?',
  description: 'Our proxy saw it.',
  iocs: [{ type: 'domain', value: 'bad.example' }],
  responseDate: '2099-03-04',
  responseEmails: ['soc@customer.example'],
} as const;

const meta = {
  title: 'Service requests/ServiceRequestForm',
  component: ServiceRequestForm,
  args: {
    form: requestForm('ioc-clarification'),
    draft: draftOf(FILLED),
    setting: {
      now: new Date('2099-03-01'),
      sender: { email: 'quinn@customer.example', domains: ['customer.example'] },
    },
    onSubmit: fn(),
    onDiscard: fn(),
  },
  render: function Kept(args) {
    return <ServiceRequestForm {...args} draft={useStoryDraft(args.draft)} />;
  },
} satisfies Meta<typeof ServiceRequestForm>;
export default meta;
type Story = StoryObj<typeof meta>;

const press = (name: string) => userEvent.click(screen.getByRole('button', { name }));

export const AnIocLeftUnadded: Story = {
  async play({ args }) {
    await press('Send request');
    await expect(args.onSubmit).toHaveBeenLastCalledWith(true);
    await userEvent.type(screen.getByLabelText('IOC value'), '192.0.2.7');
    await press('Send request');
    await expect(args.onSubmit).toHaveBeenLastCalledWith(false);
  },
};

export const Emergency: Story = {
  args: { form: requestForm('emergency-ir'), draft: draftOf(), hotline: '+1 202 555 0100' },
  async play() {
    await expect(screen.getByRole('link', { name: /555/ })).toHaveAttribute(
      'href',
      'tel:+12025550100',
    );
  },
};

export const HotlineWithANote: Story = {
  args: { ...Emergency.args, hotline: '+1 202 555 0100 (24/7)' },
  async play() {
    await expect(screen.getByText('+1 202 555 0100 (24/7)').closest('a')).toBeNull();
  },
};

export const Sending: Story = {
  args: { draft: draftOf(FILLED, { isSending: true }) },
  async play({ args }) {
    await userEvent.click(screen.getByRole('button', { name: /Send request/ }));
    await expect(args.onSubmit).not.toHaveBeenCalled();
  },
};

export const Refused: Story = {
  args: { form: requestForm('web-app-testing'), draft: draftOf({}, { refusals: 1 }) },
  async play() {
    await expect(screen.getByLabelText('URLs')).toHaveAccessibleDescription(
      /Please try again. Minimum of 1 item./,
    );
  },
};

export const UploadFailed: Story = {
  args: {
    keeping: 'restored',
    draft: draftOf(FILLED, { onUpload: () => Promise.reject(new Error('No answer.')) }),
  },
  async play({ args, canvasElement }) {
    await userEvent.upload(
      canvasElement.querySelector('[type=file]') as HTMLElement,
      new File(['x'], 'a.log'),
    );
    await expect(await screen.findByText('Not attached: a.log. No answer.')).toBeVisible();
    await press('Send request');
    await expect(args.onSubmit).toHaveBeenLastCalledWith(false);
    await press('Leave out');
    await press('Send request');
    await expect(args.onSubmit).toHaveBeenLastCalledWith(true);
  },
};

export const LongText: Story = longText({ draft: draftOf(FILLED, { failure: 'No answer' }) });
export const ManyItems: Story = manyItems(meta.args, 'iocs', 'responseEmails');
