export { NotYetRoute as HomeRoute } from '../messages/messageRoutes';
