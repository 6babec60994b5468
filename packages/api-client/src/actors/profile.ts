import { parseTlp, type ActorProfile } from '@farwatch/domain';
import { graphql } from '../transport/graphql';
import { useApiQuery, type ApiQuery } from '../transport';
import { actorImageUrl } from './actorList';

const dossierQuery = graphql(`
  query Dossier($id: String!) {
    dossierDetail(id: $id) {
      edges {
        node {
          id
          tag
          primaryName
          aliases
          priority
          isPriorityDerived
          hasImage
          imageVersion
          origin
          actorType
          firstSeen
          lastUpdated
          summary
          severity
          attribution
          capabilityLevel
          capabilities
          targetedRegions
          targetedCountries
          targetedSectors
          targetedOther
          relationships {
            actor {
              tag
              primaryName
            }
            relationship
          }
          tools {
            name
            description
          }
          references
          sources
          tlpStatus
          priorityBasis {
            reports
            recentReports
            recentSightings
          }
          editedFields
        }
      }
    }
  }
`);

/** By id or tag. Null when there is no such actor. */
export function useActorProfile(id: string): ApiQuery<ActorProfile | null> {
  return useApiQuery(['dossier', id], async (transport, signal) => {
    const [edge] = (await transport.graphql(dossierQuery, { id }, signal)).dossierDetail.edges;
    if (!edge) return null;
    const { hasImage, imageVersion, tlpStatus, relationships, ...facts } = edge.node;
    return {
      ...facts,
      imageUrl: actorImageUrl({ tag: facts.tag, hasImage, imageVersion }, transport),
      // A marking that cannot be read must not pass as an open one.
      tlp: parseTlp(tlpStatus) ?? 'RED',
      relationships: relationships.map(({ actor, relationship }) => ({
        tag: actor.tag,
        name: actor.primaryName,
        relationship,
      })),
    };
  });
}
