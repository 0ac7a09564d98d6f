/** The second step of a reading: lets the sources read, and passes on the events that lie in the window. */
package org.pauselens.launcher.engine.events;
