import {
  BLOCK_LIST_TYPES,
  blockListPath,
  FEED_PATHS,
  TAXII_COLLECTION_ID,
  type BlockListType,
} from '@farwatch/domain';
import { Download } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { feedsStrings, useStrings } from '../../../i18n';
import { ButtonLink, DescriptionList, Select, Text } from '../../../primitives';
import { Snippet } from '../Snippet/Snippet';

interface ConnectionProps {
  origin: string;
}

const BEARER = 'Authorization: Bearer YOUR_TOKEN';

const Choice = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 240px) max-content;
  align-items: end;
  gap: var(--fw-space-8);
`;

function Fields({ fields, url }: { fields: [string, string][]; url: string }): ReactElement {
  const t = useStrings(feedsStrings);
  const all: typeof fields = [...fields, [t('tryIt'), `curl -H '${BEARER}' '${url}'`]];
  const items = all.map(([label, text]) => ({
    term: label,
    value: <Snippet text={text} copyLabel={t('copy', { label })} />,
  }));
  return <DescriptionList layout="stacked" items={items} />;
}

export function MispConnection({ origin }: ConnectionProps): ReactElement {
  const t = useStrings(feedsStrings);
  const url = origin + FEED_PATHS.misp;
  return (
    <>
      <Text as="p">{t('misp.steps')}</Text>
      <Fields
        url={`${url}/manifest.json`}
        fields={[
          [t('misp.url'), url],
          [t('misp.headers'), BEARER],
        ]}
      />
    </>
  );
}

export function TaxiiConnection({ origin }: ConnectionProps): ReactElement {
  const t = useStrings(feedsStrings);
  const root = `${origin}${FEED_PATHS.taxiiRoot}/`;
  return (
    <>
      <Text as="p">{t('taxii.steps')}</Text>
      <Fields
        url={`${root}collections/${TAXII_COLLECTION_ID}/objects/?limit=10`}
        fields={[
          [t('taxii.discovery'), `${origin}${FEED_PATHS.taxii}/`],
          [t('taxii.root'), root],
          [t('taxii.collection'), TAXII_COLLECTION_ID],
        ]}
      />
    </>
  );
}

export function BlockListConnection({ origin }: ConnectionProps): ReactElement {
  const t = useStrings(feedsStrings);
  const [type, setType] = useState<BlockListType>('ipv4');
  const url = origin + blockListPath(type);
  return (
    <>
      <Text as="p">{t('lists.steps')}</Text>
      <Choice>
        <Select
          label={t('lists.type')}
          options={BLOCK_LIST_TYPES.map((id) => ({ id, label: t(`type.${id}`) }))}
          value={type}
          onChange={setType}
        />
        <ButtonLink href={blockListPath(type)} download={`${type}.txt`}>
          <Download />
          {t('lists.download')}
        </ButtonLink>
      </Choice>
      <Fields url={url} fields={[[t('lists.url'), url]]} />
    </>
  );
}
