/** Works out from module descriptors which plugin needs which, and whether their versions fit. It runs no plugin code. */
package org.pauselens.launcher.plugin.graph;
