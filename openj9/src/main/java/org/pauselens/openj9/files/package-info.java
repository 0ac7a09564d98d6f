/** Which files continue each other. */
package org.pauselens.openj9.files;
