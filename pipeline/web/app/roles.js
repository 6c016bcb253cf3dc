// Which roles are linemen's.

/** @param {string} role */
export const isOffensiveLineman = (role) => /^(C|[LR][GT])$/.test(role);

/** Of either side. A second player in a role has a number after it. @param {string} role */
export const isLineman = (role) => isOffensiveLineman(role.replace(/\d+$/, "")) || /^(NT|[LR]D[TE])\d*$/.test(role);
