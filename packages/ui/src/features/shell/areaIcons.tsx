import {
  BriefcaseBusiness,
  Bug,
  CircleHelp,
  FileText,
  Fingerprint,
  LayoutDashboard,
  MessageSquareText,
  Radar,
  Rss,
  Search,
  Settings,
  Sparkles,
  Telescope,
  VenetianMask,
} from 'lucide-react';

/** One icon for each part of the product, wherever it is named. */
export const AREA_ICONS = {
  dashboard: <LayoutDashboard />,
  research: <Telescope />,
  search: <Search />,
  reports: <FileText />,
  myReports: <BriefcaseBusiness />,
  actors: <VenetianMask />,
  sightings: <Radar />,
  iocs: <Fingerprint />,
  aiSearch: <Sparkles />,
  cves: <Bug />,
  serviceRequest: <MessageSquareText />,
  signatures: <Rss />,
  help: <CircleHelp />,
  administration: <Settings />,
};
