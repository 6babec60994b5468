import {
  MOST_PICTURE_MEGABYTES,
  PICTURE_TYPES,
  pictureTypeOf,
  type ActorProfile,
} from '@farwatch/domain';
import { useEffect, useState, type ReactElement } from 'react';
import { FileTrigger } from 'react-aria-components';
import { dossierStrings, useStrings } from '../../../i18n';
import { Button, Text } from '../../../primitives';
import { ActorImage } from '../ActorImage/ActorImage';
import { Controls, Group } from './DossierForm.styles';

interface PictureFieldProps {
  actor: Pick<ActorProfile, 'tag' | 'imageUrl'>;
  /** Null removes the stored picture, and undefined keeps it. */
  onChange: (picture: Uint8Array | null | undefined) => void;
}

const limit = MOST_PICTURE_MEGABYTES;

async function isDrawable(file: File): Promise<boolean> {
  const bitmap = await createImageBitmap(file).catch(() => null);
  bitmap?.close();
  return bitmap !== null;
}

export function PictureField({ actor, onChange }: PictureFieldProps): ReactElement {
  const t = useStrings(dossierStrings);
  const [url, setUrl] = useState(actor.imageUrl);
  const [problem, setProblem] = useState<string>();
  useEffect(() => () => URL.revokeObjectURL(url ?? ''), [url]);

  async function choose(file: File | undefined): Promise<void> {
    if (!file) return;
    if (file.size > limit * 1024 * 1024)
      return setProblem(t('form.pictureTooLarge', { file: file.name, limit }));
    const bytes = (await isDrawable(file)) && new Uint8Array(await file.arrayBuffer());
    if (!bytes || !pictureTypeOf(bytes))
      return setProblem(t('form.notPicture', { file: file.name }));
    setProblem(undefined);
    setUrl(URL.createObjectURL(file));
    onChange(bytes);
  }

  function remove(): void {
    setProblem(undefined);
    setUrl(null);
    onChange(actor.imageUrl ? null : undefined);
  }

  return (
    <Group>
      <legend>{t('form.picture')}</legend>
      <Controls>
        <ActorImage tag={actor.tag} url={url} size={64} />
        <FileTrigger
          acceptedFileTypes={PICTURE_TYPES}
          onSelect={(files) => void choose(files?.[0])}
        >
          <Button>{t('form.choosePicture')}</Button>
        </FileTrigger>
        {url && <Button onPress={remove}>{t('form.removePicture')}</Button>}
        <Text size="meta" tone="muted">
          {t('form.pictureHint', { limit })}
        </Text>
      </Controls>
      {problem && (
        <Text role="alert" size="meta" tone="danger">
          {problem}
        </Text>
      )}
    </Group>
  );
}
