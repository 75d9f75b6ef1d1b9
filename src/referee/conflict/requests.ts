export const conflictRequests = {};
