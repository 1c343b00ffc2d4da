/** How the fragment of a share link starts. The rest of the code for links loads only when one is needed. */
export const linkMarker = '#share=';
