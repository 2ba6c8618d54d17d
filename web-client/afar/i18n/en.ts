export const afarMessages = {
  title: 'Invite from afar',
  hint: 'Send this link to friends who are not on this network. Whoever has it can join.',
  link: 'Link to the room',
  copy: 'Copy the link',
  copied: 'The link is copied.',
  copyYourself: 'This browser would not copy it. Select the link and copy it yourself.',
  share: 'Share',
};
