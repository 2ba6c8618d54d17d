const SERVERS = [
  ['lantern', 'Lantern', '#d9820f'],
  ['colyseus', 'Colyseus', '#6b5bb5'],
  ['floor', 'bare ws', '#8c8c8c'],
];
const [LEFT, LONGEST, BAR, GROUP, TOP] = [170, 380, 22, 84, 48];

/** CPU for a client and tick, as bars in an SVG. */
export function chart(results) {
  const most = Math.max(...results.flatMap((result) => SERVERS.map(([name]) => result[name].cpuMicros)));
  const groups = results.flatMap((result, group) => [
    `<text x="16" y="${TOP + group * GROUP + 1.7 * BAR}" font-weight="bold">${result.rooms} rooms</text>`,
    ...SERVERS.flatMap(([name, label, colour], place) => {
      const top = TOP + group * GROUP + place * BAR;
      const width = Math.round((result[name].cpuMicros / most) * LONGEST);
      return [
        `<text x="${LEFT - 8}" y="${top + 14}" text-anchor="end">${label}</text>`,
        `<rect x="${LEFT}" y="${top}" width="${width}" height="${BAR - 4}" fill="${colour}"/>`,
        `<text x="${LEFT + width + 6}" y="${top + 14}">${result[name].cpuMicros.toFixed(0)} µs</text>`,
      ];
    }),
  ]);
  const title = 'Server CPU for each client and tick (less is better)';
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 620 ${TOP + results.length * GROUP}" width="620" font-family="sans-serif" font-size="13">
<title>${title}</title>
<rect width="100%" height="100%" fill="#fff"/>
<text x="16" y="28" font-size="15" font-weight="bold">${title}</text>
${groups.join('\n')}
</svg>
`;
}
