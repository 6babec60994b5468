import {
  withLookUpView,
  type IocDownloadFormat,
  type IocPaste,
  type LookedUpIoc,
  type LookUpView,
} from '@farwatch/domain';
import { useMutation } from '@tanstack/react-query';
import { useApi, useApiQuery, type ApiQuery } from '../transport';
import { iocLookUpReply } from './rest';

const bodyOf = (paste: IocPaste): Blob =>
  new Blob([paste.fileName === undefined ? paste.text : paste.bytes]);

/** `id` stands for the paste in the cache, which would otherwise hash megabytes at each render. */
export function useIocLookUp(
  asked: { readonly id: string; readonly paste: IocPaste } | null,
): ApiQuery<readonly LookedUpIoc[]> {
  return useApiQuery(
    ['iocs', 'lookUp', asked?.id],
    async (transport) => {
      const body = bodyOf(asked?.paste ?? { text: '' });
      const reply = await transport.send('POST', '/ioc/look-up', body);
      return iocLookUpReply.parse(await reply.json()).iocs;
    },
    { enabled: asked !== null },
  );
}

/** Gives the whole of what the view shows, on every page. It rejects when the server refuses. */
export function useIocDownload(
  paste: IocPaste,
  view: LookUpView,
): (format: IocDownloadFormat) => Promise<File> {
  const { transport } = useApi();
  return useMutation({
    meta: { isHandled: true },
    async mutationFn(format: IocDownloadFormat) {
      const path = withLookUpView('/ioc/download', { ...view, page: 1 }, { format });
      const reply = await transport.send('POST', path, bodyOf(paste));
      const disposition = reply.headers.get('content-disposition') ?? '';
      const name = /filename="([^"]+)"/.exec(disposition)?.[1] ?? 'ioc-search';
      const content = await reply.blob();
      return new File([content], name, { type: content.type });
    },
  }).mutateAsync;
}
