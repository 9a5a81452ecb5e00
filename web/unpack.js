/**
 * @param {string} packed a file as the page holds it: in gzip, and then in base64
 * @returns {Response} the file
 */
export function unpack(packed) {
    const text = atob(packed);
    const bytes = new Uint8Array(text.length);
    for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
    return new Response(new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip")));
}
