import type { tips as english } from './en.ts';

const any = new Intl.ListFormat('es', { type: 'disjunction' });

export const tips: typeof english = {
  dismiss: 'Vale',
  lessons: {
    move: (room) => `Estás en la sala ${room}. Elige una sala con un aro de puntos para ir allí.`,
    together: 'La ronda se juega cuando todos han elegido. Las flechas de colores muestran sus planes.',
    warning: (kind, rooms) => `¡Un aviso! ${kind}: en la sala ${any.format(rooms.map(String))}. No se sabe en cuál.`,
    located: (kind, room) => `¡Un aviso! ${kind}: en la sala ${room}, porque las otras dos están descartadas.`,
    aim: (quarry, room) => `${quarry}: ¡junto a la sala ${room}! Deduce dónde y usa Apuntar.`,
    hint: '¿No sabes por dónde ir? La pista muestra el riesgo de cada sala.',
    senses: 'No lo percibes todo. Un «?» en una sala pide el sentido de otra persona.',
    oil: 'Cada ronda gasta aceite, y debe durar tres cuevas. Recoge frascos y flechas.',
    haul: (oil) => `¡Alguien ha caído! Ponte al lado y elige su sala para rescatar, por ${oil} de aceite.`,
    down: (haul, climb) => `Sigues en juego. Un rescate cuesta ${haul} de aceite, y salir por tu cuenta, ${climb}.`,
    volley: 'Este wumpus exige dos flechas en una ronda. Hay que acordar una sala y disparar a la vez.',
    tracks: (room) => `Acaba de salir de la sala ${room}: está tras una de las tres huellas.`,
  },
};
