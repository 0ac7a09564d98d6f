/** What the caller asked a reading to do. */
package org.pauselens.launcher.engine.request;
