/** The only pictures that a review holds. Any other URL could make the page fetch something, and an SVG can hold markup. */
export const PICTURE_URL = /^data:image\/(png|jpeg|webp);base64,[A-Za-z\d+/]+={0,2}$/;
