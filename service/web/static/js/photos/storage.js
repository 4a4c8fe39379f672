// The photos that are still to be sent. IndexedDB has room for them, and works over plain HTTP.
const STORE = "unsent";

const outcome = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** Connects each time, since iOS drops the connection of a page that waits behind the camera. */
async function transact(mode, work) {
  const opening = indexedDB.open("caishen-photos", 1);
  opening.onupgradeneeded = () =>
    opening.result.createObjectStore(STORE, { keyPath: "key" }).createIndex("match", "match");
  const database = await outcome(opening);
  const transaction = database.transaction(STORE, mode);
  const request = work(transaction.objectStore(STORE));
  database.close(); // once the transaction has ended
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

/** `photo` has a `key`, its `match` and its `bytes`. Safari's private tabs cannot store a Blob. */
export const keepUnsent = (photo) => transact("readwrite", (store) => store.put(photo));

export const forgetUnsent = (key) => transact("readwrite", (store) => store.delete(key));

/** In the order of their keys. */
export const unsentOf = (match) =>
  transact("readonly", (store) => store.index("match").getAll(match));
