export const lessonWords = {
  downstairs: { title: 'Downstairs', idea: 'Pick the digger and tap a lemming. Then do it again on the next floor.' },
};
