export const partyRequests = {};
