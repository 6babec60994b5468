import type { Meta, StoryObj } from '@storybook/react-vite';
import { actor, littleKnown } from '../storyDossier';
import { Overview } from './Overview';
import { PriorityBasis } from './PriorityBasis';
import { Relationships } from './Relationships';
import { Targets } from './Targets';
import { Tools } from './Tools';

export default { title: 'Actors/DossierFacts' } satisfies Meta;

export const Described: StoryObj = { render: () => <Overview actor={actor} linksCves /> };
export const NotDescribed: StoryObj = { render: () => <Overview actor={littleKnown} linksCves /> };
export const ItsTargets: StoryObj = { render: () => <Targets actor={actor} /> };
export const ItsTools: StoryObj = { render: () => <Tools actor={actor} /> };
export const ItsRelationships: StoryObj = {
  render: () => <Relationships actor={actor} isInMyReports={false} />,
};
export const DerivedPriority: StoryObj = {
  render: () => <PriorityBasis basis={{ reports: 6, recentReports: 5, recentSightings: 130 }} />,
};
