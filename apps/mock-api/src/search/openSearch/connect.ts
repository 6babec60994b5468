import type { IndexWriter, SearchEngine } from '../engine';
import { OpenSearchClient } from './client';
import { OpenSearchIndexWriter } from './indexWriter';
import { OpenSearchEngine } from './openSearchEngine';

/** Sends nothing yet, so a server starts while OpenSearch is away. The URL's path names the index. */
export async function connectOpenSearch(
  url: string,
): Promise<{ engine: SearchEngine; indexWriter: IndexWriter }> {
  const client = new OpenSearchClient(url);
  return { engine: new OpenSearchEngine(client), indexWriter: new OpenSearchIndexWriter(client) };
}
