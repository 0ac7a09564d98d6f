/** Links pauselens, its plugins and as much of the JDK as they need into a folder that runs by itself. */
package org.pauselens.launcher.image;
