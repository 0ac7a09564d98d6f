/** From tags to runs and their events. */
package org.pauselens.openj9.run;
