export type { FlightControl } from '../../navigation/flight';
export { FLIGHT_KEYS } from '../../navigation/pilot-keys';
export type { Hiding } from '../../review/views/hiding';
export type { SavedView } from '../../review/views/saved-views';
export type { ViewCamera, Viewpoint } from '../../review/views/viewpoint';
export { THUMBNAIL } from './thumbnail';
export { ViewsApi } from './views-api';
