export const standRequests = {};
