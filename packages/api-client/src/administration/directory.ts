import { graphql } from '../transport/graphql';

export const organisationListing = graphql(`
  query organisationListingAll($page: Int!, $size: Int!, $sort: OrganisationSort!, $asc: Boolean!) {
    found: organisationListingAll(page: $page, size: $size, sort: $sort, asc: $asc) {
      totalCount
      content {
        ...ManagedOrganisationFields
      }
    }
  }
`);
export const organisationSearching = graphql(`
  query organisationSearchingAll(
    $search: String!
    $page: Int!
    $size: Int!
    $sort: OrganisationSort!
    $asc: Boolean!
  ) {
    found: organisationSearchingAll(
      search: $search
      page: $page
      size: $size
      sort: $sort
      asc: $asc
    ) {
      totalCount
      content {
        ...ManagedOrganisationFields
      }
    }
  }
`);
export const organisationQuery = graphql(`
  query organisationBasic($id: String) {
    organisationBasic(organisationId: $id) {
      ...ManagedOrganisationFields
    }
  }
`);
export const userListing = graphql(`
  query userListingAll(
    $id: String
    $status: UserStatus
    $page: Int!
    $size: Int!
    $sort: UserSort!
    $asc: Boolean!
  ) {
    found: userListingAll(
      organisationId: $id
      status: $status
      page: $page
      size: $size
      sort: $sort
      asc: $asc
    ) {
      totalCount
      content {
        ...ManagedUserFields
      }
    }
  }
`);
export const userSearching = graphql(`
  query userSearchingAll(
    $search: String!
    $id: String
    $status: UserStatus
    $page: Int!
    $size: Int!
    $sort: UserSort!
    $asc: Boolean!
  ) {
    found: userSearchingAll(
      search: $search
      organisationId: $id
      status: $status
      page: $page
      size: $size
      sort: $sort
      asc: $asc
    ) {
      totalCount
      content {
        ...ManagedUserFields
      }
    }
  }
`);
