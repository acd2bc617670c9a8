import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import styles from './insights.module.css';

export interface Size {
  width: number;
  height: number;
}

/** Takes all the room there is, and has its content drawn to that size. */
export function Canvas({
  label,
  children,
}: {
  label: string;
  children: (size: Size) => ReactNode;
}): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<Size>();
  useLayoutEffect(() => {
    const box = element.current!;
    const measure = (): void => {
      const { clientWidth: width, clientHeight: height } = box;
      setSize((old) => (old?.width === width && old.height === height ? old : { width, height }));
    };
    // The observer's first report would come a frame late.
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(box);
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={element} className={styles.canvas} role="group" aria-label={label}>
      {size && children(size)}
    </div>
  );
}

export const Caption = ({ children }: { children: ReactNode }): ReactNode => (
  <p className={styles.caption}>{children}</p>
);
