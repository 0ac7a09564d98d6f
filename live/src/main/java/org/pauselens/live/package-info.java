/** The source of running JVMs and growing logs. */
package org.pauselens.live;
