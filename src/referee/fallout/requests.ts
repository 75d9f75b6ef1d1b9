export const falloutRequests = {};
