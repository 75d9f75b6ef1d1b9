import { dynamicsRequests } from "./dynamics-requests";
import { ledgerRequests } from "./ledger-requests";

export const partyRequests = { ...ledgerRequests, ...dynamicsRequests };
