import type { ScreenProps } from '../screens/screen-props.ts';

export type RoomProps = Pick<ScreenProps, 'session' | 'room'>;
