import { graphql } from '../transport/graphql';

export const raiseMutations = {
  ti: graphql(`
    mutation TiServiceRequest(
      $type: String!
      $subject: String!
      $description: String!
      $details: String!
      $files: [String!]!
      $key: String!
    ) {
      sent: tiServiceRequest(
        type: $type
        subject: $subject
        description: $description
        details: $details
        attachmentIds: $files
        idempotencyKey: $key
      ) {
        id
      }
    }
  `),
  ir: graphql(`
    mutation IrServiceRequest(
      $type: String!
      $subject: String!
      $description: String!
      $details: String!
      $files: [String!]!
      $key: String!
    ) {
      sent: irServiceRequest(
        type: $type
        subject: $subject
        description: $description
        details: $details
        attachmentIds: $files
        idempotencyKey: $key
      ) {
        id
      }
    }
  `),
  st: graphql(`
    mutation StServiceRequest(
      $type: String!
      $subject: String!
      $description: String!
      $details: String!
      $files: [String!]!
      $key: String!
    ) {
      sent: stServiceRequest(
        type: $type
        subject: $subject
        description: $description
        details: $details
        attachmentIds: $files
        idempotencyKey: $key
      ) {
        id
      }
    }
  `),
  general: graphql(`
    mutation GeneralServiceRequest(
      $type: String!
      $subject: String!
      $description: String!
      $details: String!
      $files: [String!]!
      $key: String!
    ) {
      sent: generalServiceRequest(
        type: $type
        subject: $subject
        description: $description
        details: $details
        attachmentIds: $files
        idempotencyKey: $key
      ) {
        id
      }
    }
  `),
};

export const replyMutation = graphql(`
  mutation ReplyToServiceRequest($id: String!, $text: String!, $files: [String!]!, $key: String!) {
    sent: replyToServiceRequest(id: $id, text: $text, attachmentIds: $files, idempotencyKey: $key) {
      id
    }
  }
`);

export const answerMutation = graphql(`
  mutation AnswerServiceRequest(
    $id: String!
    $text: String!
    $close: Boolean!
    $files: [String!]!
    $key: String!
  ) {
    sent: answerServiceRequest(
      id: $id
      text: $text
      close: $close
      attachmentIds: $files
      idempotencyKey: $key
    ) {
      id
    }
  }
`);
